import { asArray, asObject, asString, isObject, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Location } from '../../transcript/steps.ts';
import type { Format } from '../shared/reader.ts';
import { blocksOf } from '../shared/anthropic.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { ConversationReader } from '../shared/conversations.ts';
import { messagesIn, type Dialect } from '../shared/dialect.ts';
import { functionResult, readModelParts, stopIn } from './parts.ts';
import { count, usageWithin } from '../shared/usage.ts';
import { idOf, isUniqueId, nameSet, objectsIn, someObject, textOf } from '../shared/values.ts';

const MESSAGE_TYPES = nameSet('user gemini info warning error');
const FROM_RUNTIME =
  /^(?:(?:<session_context>\n)?This is the Gemini CLI\. |You have (?:exceeded the|stopped calling tools)\b|I ran the following shell command:\n```)/;
/** The runtime puts such a remark in the model's place where a turn lacks its reply. */
const FILLER = /^\[[^\]\n]{1,100}\.\]$/;
const WORKING_DIRECTORY = /(?:working in the directory: |Workspace Directories:\*\*\n {0,4}- )(.{1,500})/;
const PARENT_FOLDER = /(?:^|[\\/])chats[\\/]([^\\/]+)[\\/][^\\/]+$/;

/** A result that a tool call has given already comes again in the user's role. */
function readUserParts(builder: TranscriptBuilder, parts: readonly JsonObject[]): void {
  const responses = objectsIn(parts.map((part) => part.functionResponse ?? part.function_response));
  for (const response of responses) {
    if (!builder.callWith(response.id)?.result)
      builder.result(response.id, functionResult(response), asString(response.name));
  }
  if (responses.length > 0) return;
  const text = parts.map((part) => asString(part.text) ?? '').join('\n');
  if (!FROM_RUNTIME.test(text)) builder.userRole(text);
  else builder.transcript.cwd ??= WORKING_DIRECTORY.exec(text)?.[1];
}

/** What `/chat share` and `/chat save` write: the API's own contents. */
const shared: Dialect = {
  format: 'gemini-chat',
  runtime: 'gemini_cli',
  isMessage: ({ role, parts }) =>
    typeof role === 'string' && someObject(parts, (part) => part.type === undefined),
  read(builder, { role, parts }) {
    if (role === 'model') readModelParts(builder.response(), objectsIn(parts));
    else readUserParts(builder, objectsIn(parts));
  },
};

function readReply(builder: TranscriptBuilder, message: JsonObject): void {
  if (message.model === undefined && FILLER.test(textOf(message.content))) return;
  builder.model(message.model);
  const thoughts = objectsIn(message.thoughts).map(({ description }) => textOf(description));
  builder.response(message.id).text('thinking', thoughts.join('\n'));
  readModelParts(
    builder,
    blocksOf(message.content).filter((part) => part.text !== undefined),
  );
}

/** Calls and tokens are added when the message is written again. */
function readProgress(
  builder: TranscriptBuilder,
  message: JsonObject,
  location: Location,
  isRepeat: boolean,
): void {
  const id = idOf(message.id);
  const { input, cached, output, thoughts, tool } = asObject(message.tokens);
  builder.usage(
    usageWithin({
      input: count(input) + count(tool),
      cacheRead: cached,
      output: count(output) + count(thoughts),
    }),
    isUniqueId(id) ? id : undefined,
  );
  const calls = objectsIn(message.toolCalls).map((entry) => {
    const known = isRepeat ? builder.callWith(entry.id) : undefined;
    return { entry, call: known ?? builder.call(entry.id, entry.name, entry.args) };
  });
  for (const { entry, call } of calls) {
    builder.child(entry.agentId, entry.id);
    if (entry.status === 'awaiting_approval') builder.request(entry.status, call.tool);
    if (entry.result === undefined || entry.result === null) continue;
    const parts = isObject(entry.result) ? [entry.result] : objectsIn(entry.result);
    const { response = entry.result } = asObject(
      parts.find((part) => part.functionResponse)?.functionResponse,
    );
    builder
      .at(location, entry.timestamp)
      .answer(call, functionResult({ name: entry.name, response }, entry.status));
  }
}

function readRemark(builder: TranscriptBuilder, type: unknown, text: string): void {
  const reason = stopIn(text);
  if (reason) builder.end(reason, undefined, text);
  else if (type === 'error' && text.includes('API Error')) builder.fail(text);
  else if (/^Chat history compressed|\bcontext (?:was |will be )compressed/i.test(text)) builder.compaction();
}

function holdsSummary({ content }: JsonObject): boolean {
  return textOf(content).includes('<state_snapshot>');
}

function isHeader(fields: JsonObject): boolean {
  return fields.sessionId !== undefined && fields.projectHash !== undefined;
}

class ChatReader extends ConversationReader {
  /** Where each message's steps begin. */
  readonly #starts = new Map<unknown, number>();
  #followsSummary = false;

  override read(record: JsonRecord): void {
    const fields = asObject(record.value);
    // The messages that a compaction keeps follow its summary at once, under new ids and without a model.
    if (this.#followsSummary && MESSAGE_TYPES.has(fields.type) && fields.model === undefined) return;
    this.#followsSummary = fields.type === 'user' && holdsSummary(fields);
    if (isHeader(fields)) this.#begin(fields, record.location.file);
    if (isHeader(fields) || someObject(fields.messages, ({ type }) => type === 'gemini')) {
      for (const message of record.items('messages')) this.#readMessage(message);
    } else if (isObject(fields.$set)) this.#readRestated(record.items('$set', 'messages'));
    else if (fields.$rewindTo !== undefined)
      this.current.abandonFrom(this.#starts.get(fields.$rewindTo) ?? Infinity);
    else if (MESSAGE_TYPES.has(fields.type)) this.#readMessage(record);
    // A patch rewrites what the model is shown of earlier messages, and adds nothing.
    else if (!isObject(fields.$patch)) super.read(record);
  }

  #begin({ sessionId, kind, directories }: JsonObject, file: string): void {
    const { transcript, length } = this.session(idOf(sessionId));
    if (length === 0) this.#starts.clear();
    transcript.cwd ??= asString(asArray(directories)[0]);
    const parent = kind === 'subagent' ? PARENT_FOLDER.exec(file)?.[1] : undefined;
    if (parent !== undefined) transcript.parent = { transcript: parent };
  }

  /** After a rewind or a compaction the whole list is stated again, partly under new ids. */
  #readRestated(messages: readonly JsonRecord[]): void {
    const isFirst = this.current.length === 0;
    for (const message of messages) {
      const fields = asObject(message.value);
      const { id, toolCalls, content } = fields;
      const hasNewCalls = someObject(toolCalls, (call) => !this.current.callWith(call.id));
      const isSummary = !this.#starts.has(id) && holdsSummary(fields);
      if (isFirst || hasNewCalls) this.#readMessage(message);
      else if (isSummary) {
        this.#starts.set(id, this.current.length);
        this.current.at(message.location).compaction(textOf(content));
      }
    }
  }

  #readMessage(record: JsonRecord): void {
    const message = asObject(record.value);
    const { id, type, content } = message;
    const builder = this.current.at(record.location, message.timestamp);
    const isRepeat = this.#starts.has(id);
    if (!isRepeat && id !== undefined) this.#starts.set(id, builder.length);
    if (type === 'gemini') {
      if (!isRepeat) readReply(builder, message);
      readProgress(builder, message, record.location, isRepeat);
    } else if (!MESSAGE_TYPES.has(type)) this.skip(record, type);
    else if (isRepeat) return;
    else if (type === 'user') readUserParts(builder, blocksOf(isObject(content) ? [content] : content));
    else readRemark(builder, type, textOf(content));
  }
}

function isChatRecord(fields: JsonObject): boolean {
  if (isHeader(fields) || fields.$rewindTo !== undefined) return true;
  return fields.type === 'gemini'
    ? fields.content !== undefined
    : someObject(fields.messages, ({ type }) => type === 'gemini');
}

export const geminiChat: Format = {
  id: shared.format,
  recognises: (sample) =>
    someObject(sample, isChatRecord) || messagesIn(sample, shared).some(({ role }) => role === 'model'),
  createReader: (context) => new ChatReader(context, shared),
};
