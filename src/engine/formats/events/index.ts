import { asArray, asObject, asString, isObject, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Transcript } from '../../transcript/steps.ts';
import type { Format, FormatReader, ReaderContext } from '../shared/reader.ts';
import { idOf, stemOf } from '../shared/values.ts';
import { eventOf, isEvent } from './event.ts';
import { Session } from './session.ts';

const LIST_KEYS = ['events', 'sessions', 'calls', 'tool_calls', 'steps'];

function listKeyOf(fields: JsonObject): string | undefined {
  if (fields.event_type !== undefined || fields.role !== undefined) return undefined;
  return LIST_KEYS.find((key) => Array.isArray(fields[key]));
}

function listIn(value: unknown): readonly unknown[] {
  const fields = asObject(value);
  const key = listKeyOf(fields);
  return asArray(key ? fields[key] : value);
}

function holdsEvents(value: unknown): boolean {
  return isEvent(value) || listIn(value).some((item) => isEvent(item) || listIn(item).some(isEvent));
}

class EventsReader implements FormatReader {
  readonly #context: ReaderContext;
  readonly #sessions = new Map<string, Session>();
  #latestId: string;

  constructor(context: ReaderContext) {
    this.#context = context;
    this.#latestId = stemOf(context.file);
  }

  read(record: JsonRecord): void {
    const { value, location } = record;
    const fields = asObject(value);
    const session = this.#sessionOf(fields);
    const key = listKeyOf(fields);
    if (key) for (const item of record.items(key)) this.read(item);
    else if (Array.isArray(value)) for (const item of record.items()) this.read(item);
    else if (isObject(value)) session.add(eventOf(value, location));
    else this.#context.skip(record, 'untyped');
  }

  finish(): Transcript[] {
    return [...this.#sessions.values()].flatMap((session) => session.finish() ?? []);
  }

  /** An event that names no session belongs to the one named last. */
  #sessionOf(fields: JsonObject): Session {
    this.#latestId = idOf(fields.session_id ?? fields.sessionId) ?? this.#latestId;
    const session = this.#sessions.get(this.#latestId) ?? new Session(this.#latestId, this.#context);
    this.#sessions.set(this.#latestId, session);
    session.runtime ??= asString(fields.runtime);
    session.parent ??= idOf(fields.parent_session_id);
    session.cwd ??= asString(fields.cwd);
    return session;
  }
}

export const events: Format = {
  id: 'events',
  recognises: (sample) => sample.some(holdsEvents),
  createReader: (context) => new EventsReader(context),
};
