import { asString, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Transcript, Location } from '../../transcript/steps.ts';
import { TranscriptBuilder } from './builder.ts';

export interface ReaderContext {
  file: string;
  /** Counts a record of a type that the reader does not know. Known bookkeeping is passed over silently. */
  skip(record: { location: Location; value?: unknown }, type: string): void;
  /** Notes that the reply at the end of a request log is not counted. */
  leaveOutReply(location: Location): void;
}

/** Takes a file's records in order, and keeps no more of them than the steps need. */
export interface FormatReader {
  read(record: JsonRecord): void;
  finish(): Transcript[];
}

export interface Format {
  id: string;
  /** A run may be saved as one file per record. Such files go to one reader, in the order of their names. */
  filePerRecord?: boolean;
  /** Whether the values of a file's first records are of this format. */
  recognises(sample: readonly unknown[]): boolean;
  /** Whether only this format has such a record. Reading then begins at once, which spares holding a sample. */
  isProvenBy?(record: JsonObject): boolean;
  createReader(context: ReaderContext): FormatReader;
}

/** What every reader needs: a builder for each run and subagent that it comes across. */
export abstract class Reader implements FormatReader {
  protected readonly context: ReaderContext;
  readonly #format: string;
  readonly #runtime?: string;
  readonly #builders: TranscriptBuilder[] = [];
  readonly #byId = new Map<string, TranscriptBuilder>();
  #current?: TranscriptBuilder;

  constructor(context: ReaderContext, format: string, runtime?: string) {
    this.context = context;
    this.#format = format;
    this.#runtime = runtime;
  }

  abstract read(record: JsonRecord): void;

  finish(): Transcript[] {
    return this.#builders.map((builder) => builder.finish()).filter(({ steps }) => steps.length > 0);
  }

  /** The run opened or named last. Lines cut from a log have no header, so their run is named after the file. */
  protected get current(): TranscriptBuilder {
    return this.#current ?? this.open();
  }

  /** Begins a run, also if another has its id. */
  protected open(id?: string): TranscriptBuilder {
    return (this.#current = this.#create(id));
  }

  /** Goes to the run with this id, or stays with the current one if there is no id. */
  protected session(id: string | undefined): TranscriptBuilder {
    if (id === undefined) return this.current;
    return (this.#current = this.#byId.get(id) ?? this.#create(id));
  }

  protected subagent(id: string, parent: string, callId?: string): TranscriptBuilder {
    const builder = this.#byId.get(id) ?? this.#create(id);
    builder.transcript.parent ??= { transcript: parent, ...(callId !== undefined && { callId }) };
    return builder;
  }

  protected skip(record: Pick<JsonRecord, 'location'>, type: unknown): void {
    this.context.skip(record, asString(type) || 'untyped');
  }

  #create(id: string | undefined): TranscriptBuilder {
    const builder = new TranscriptBuilder(this.context.file, this.#format, this.#runtime, id);
    this.#builders.push(builder);
    this.#byId.set(builder.transcript.id, builder);
    return builder;
  }
}
