import type { InputFile } from '../input/source.ts';
import type { ReadOptions } from '../input/meter.ts';
import type { Transcript } from '../transcript/steps.ts';
import type { WorkspaceFiles } from '../workspace/files.ts';
import type { Notice } from '../notices/notice.ts';

export type { InputFile, ReadOptions };

export type Input = string | readonly InputFile[];

/** What the input held. It can be inspected again and again with other options. */
export interface Reading {
  transcripts: Transcript[];
  workspace: WorkspaceFiles;
  notices: Notice[];
}
