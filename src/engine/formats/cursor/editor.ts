// The transcripts that Cursor's editor keeps. They have no ids, times or results.
import { asObject, asString, type JsonObject, type JsonRecord } from '../../base/json.ts';
import { Reader, type Format } from '../shared/reader.ts';
import { blocksOf, isCallBlock, isResultBlock, readUserBlocks } from '../shared/anthropic.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { someObject, textOf } from '../shared/values.ts';

const QUERY = ['<user_query>', '</user_query>'] as const;
const PARENT_FOLDER = /([^\\/]{1,200})[\\/]subagents[\\/][^\\/]{1,200}$/;
/** Stands for reasoning that Cursor does not keep. */
const REDACTED = '[REDACTED]';

/** The person's words stand in an element, amid the context that the editor attaches. */
function readUser(builder: TranscriptBuilder, blocks: readonly JsonObject[]): void {
  const [opening, closing] = QUERY;
  const text = textOf(blocks);
  const start = blocks.some(isResultBlock) ? -1 : text.indexOf(opening);
  if (start < 0) readUserBlocks(builder, blocks);
  else
    builder.userRole(
      text
        .slice(start + opening.length)
        .split(closing, 1)
        .join(''),
    );
}

function readAssistant(builder: TranscriptBuilder, blocks: readonly JsonObject[]): void {
  builder.response();
  for (const block of blocks) {
    if (isCallBlock(block)) builder.call(block.id, block.name, block.input).resultNotRecorded = true;
    else builder.text('reply', textOf(block.text).replaceAll(REDACTED, '').trim());
  }
}

class CursorEditorReader extends Reader {
  read(record: JsonRecord): void {
    const { role, type, message, status, error } = asObject(record.value);
    const builder = this.current.at(record.location);
    const parent = builder.length === 0 ? PARENT_FOLDER.exec(this.context.file)?.[1] : undefined;
    if (parent !== undefined) builder.transcript.parent = { transcript: parent };
    if (role === 'user') readUser(builder, blocksOf(asObject(message).content));
    else if (role === 'assistant') readAssistant(builder, blocksOf(asObject(message).content));
    else if (type !== 'turn_ended') this.skip(record, type ?? role);
    else if (status === 'success') builder.end('completed', status);
    else builder.stop(asString(status), asString(error));
  }
}

function isEditorLine({ role, type, message, content }: JsonObject): boolean {
  const isMessage = (role === 'user' || role === 'assistant') && (type ?? content) === undefined;
  return isMessage && Array.isArray(asObject(message).content);
}

export const cursorEditor: Format = {
  id: 'cursor-editor',
  recognises: (sample) => someObject(sample, (line) => line.event_type === undefined && isEditorLine(line)),
  createReader: (context) => new CursorEditorReader(context, cursorEditor.id, 'cursor'),
};
