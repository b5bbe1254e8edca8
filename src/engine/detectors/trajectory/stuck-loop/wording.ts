import type { Localized } from '../../../base/language.ts';
import { baseName } from '../../../transcript/shell/paths.ts';
import type { LoopEvidence, LoopPattern } from './definition.ts';

const LONGEST_SHOWN_CYCLE = 5;

/** "3 calls (Read → Edit → Bash)", or "2 Bash calls" where one tool makes them all. */
function lapOf({ cycle = [] }: LoopEvidence, calls: string, joiner: string): string {
  if (new Set(cycle).size === 1) return `${cycle.length} ${cycle[0]}${joiner}${calls}`;
  const shown = cycle.slice(0, LONGEST_SHOWN_CYCLE).join(' → ');
  return `${cycle.length} ${calls} (${shown}${cycle.length > LONGEST_SHOWN_CYCLE ? ' → …' : ''})`;
}

export const SENTENCES: Record<LoopPattern, Localized<(evidence: LoopEvidence) => string>> = {
  identical: {
    en: ({ tool, repeats }) =>
      `The same ${tool} call was made ${repeats} times in a row and brought nothing new.`,
    de: ({ tool, repeats }) =>
      `Derselbe ${tool}-Aufruf lief ${repeats}-mal hintereinander und brachte nichts Neues.`,
  },
  cycle: {
    en: (loop) => `A cycle of ${lapOf(loop, 'calls', ' ')} came round ${loop.repeats} times.`,
    de: (loop) => `Ein Zyklus aus ${lapOf(loop, 'Aufrufen', '-')} lief ${loop.repeats}-mal durch.`,
  },
  scattered: {
    en: ({ tool, repeats }) =>
      `The same ${tool} call got the same result ${repeats} times, and the calls in between changed nothing.`,
    de: ({ tool, repeats }) =>
      `Derselbe ${tool}-Aufruf lieferte ${repeats}-mal dasselbe Ergebnis, und die Aufrufe dazwischen änderten nichts.`,
  },
  near_identical: {
    en: ({ tool, file, repeats }) =>
      `${repeats} tries at much the same ${tool} call${file ? ` on ${baseName(file)}` : ''} got the agent no further.`,
    de: ({ tool, file, repeats }) =>
      `${repeats} fast gleiche ${tool}-Aufrufe${file ? ` für ${baseName(file)}` : ''} brachten den Agenten nicht weiter.`,
  },
  stale_answers: {
    en: ({ repeats }) => `${repeats} calls in a row brought back only what the agent had already seen.`,
    de: ({ repeats }) => `${repeats} Aufrufe in Folge lieferten nur, was der Agent schon gesehen hatte.`,
  },
  undone_edits: {
    en: ({ file, repeats }) => `An edit took ${file} back to an earlier version ${repeats} times.`,
    de: ({ file, repeats }) => `${repeats}-mal setzte eine Änderung ${file} auf eine frühere Fassung zurück.`,
  },
  same_failure: {
    en: ({ repeats }) =>
      `After each of ${repeats} different fixes, the same test, build or command failed as it had before.`,
    de: ({ repeats }) =>
      `Nach jeder von ${repeats} verschiedenen Korrekturen scheiterte derselbe Test, Build oder Befehl wie schon zuvor.`,
  },
  compaction_reread: {
    en: ({ repeats }) =>
      `The agent read the same material ${repeats} times, with a compaction in between and no change made.`,
    de: ({ repeats }) =>
      `Der Agent las ${repeats}-mal dasselbe, jeweils mit einer Verdichtung dazwischen, und änderte nichts.`,
  },
  empty_calls: {
    en: ({ tool, repeats }) =>
      `${repeats} ${tool} calls in a row did nothing but note the agent’s own words.`,
    de: ({ tool, repeats }) =>
      `${repeats} ${tool}-Aufrufe in Folge hielten nur die eigenen Worte des Agenten fest.`,
  },
  endless_wait: {
    en: ({ repeats }) => `The agent polled ${repeats} times, and the result never changed.`,
    de: ({ repeats }) => `Der Agent fragte ${repeats}-mal nach, ohne dass sich das Ergebnis je änderte.`,
  },
  repeated_text: {
    en: ({ text, repeats }) =>
      `The agent ${text === 'thinking' ? 'thought' : 'wrote'} much the same words ${repeats} times without getting further.`,
    de: ({ text, repeats }) =>
      `Der Agent ${text === 'thinking' ? 'dachte' : 'schrieb'} ${repeats}-mal fast dasselbe, ohne weiterzukommen.`,
  },
};

export const ADVICE: Record<LoopPattern, Localized<readonly string[]>> = {
  identical: {
    en: [
      'Read the result that keeps coming back. It often says why the call cannot help.',
      'If the call sends, creates or pays for something, check whether that happened several times.',
    ],
    de: [
      'Lesen Sie das Ergebnis, das immer wiederkehrt. Oft steht dort, warum der Aufruf nicht helfen kann.',
      'Wenn der Aufruf etwas sendet, anlegt oder bezahlt: Prüfen Sie, ob das mehrfach geschehen ist.',
    ],
  },
  cycle: {
    en: [
      'Read one lap and find the step that sends the agent back to the start.',
      'Tell the agent what counts as finished, and what to do if that step does not work.',
    ],
    de: [
      'Lesen Sie eine Runde und suchen Sie den Schritt, der den Agenten an den Anfang zurückschickt.',
      'Sagen Sie dem Agenten, wann er fertig ist und was er tun soll, wenn dieser Schritt nicht gelingt.',
    ],
  },
  scattered: {
    en: [
      'Nothing changed between the calls, so the result could not change either. Ask the agent what it concludes from it.',
      'Have it make one change before it repeats the call.',
    ],
    de: [
      'Zwischen den Aufrufen wurde nichts geändert, also blieb auch das Ergebnis gleich. Fragen Sie den Agenten, was er daraus schließt.',
      'Lassen Sie ihn erst etwas ändern, bevor er den Aufruf wiederholt.',
    ],
  },
  near_identical: {
    en: [
      'Check the assumption that all tries share: the file, name or button may not be what the agent takes it for.',
      'Tell the agent that the first answer stands, and what to do instead of trying again.',
    ],
    de: [
      'Prüfen Sie die Annahme hinter allen Versuchen: Datei, Name oder Schaltfläche sind vielleicht nicht das, wofür der Agent sie hält.',
      'Sagen Sie dem Agenten, dass das erste Ergebnis gilt und was er statt eines weiteren Versuchs tun soll.',
    ],
  },
  stale_answers: {
    en: [
      'The agent has seen all that these calls can show. Ask it to answer from that, or to say what is missing.',
      'If it works on a screen, check whether its clicks and typing arrive at all.',
    ],
    de: [
      'Der Agent kennt alles, was diese Aufrufe zeigen können. Lassen Sie ihn damit antworten oder sagen, was fehlt.',
      'Arbeitet er an einem Bildschirm, prüfen Sie, ob seine Klicks und Eingaben überhaupt ankommen.',
    ],
  },
  undone_edits: {
    en: [
      'Look for two demands that contradict each other, such as a test and a code check, and decide which holds.',
      'Check which version the file was left in.',
    ],
    de: [
      'Suchen Sie zwei Vorgaben, die einander widersprechen, etwa einen Test und eine Code-Prüfung, und entscheiden Sie, welche gilt.',
      'Prüfen Sie, in welcher Fassung die Datei zurückgeblieben ist.',
    ],
  },
  same_failure: {
    en: [
      'Make sure that the edited code is what runs: look for a stale build, a cache or a second copy.',
      'Ask the agent to find the cause before it edits again, and take back the fixes that did nothing.',
    ],
    de: [
      'Vergewissern Sie sich, dass der geänderte Code auch läuft: Suchen Sie nach einem alten Build, einem Cache oder einer zweiten Kopie.',
      'Lassen Sie den Agenten erst die Ursache finden, und nehmen Sie die wirkungslosen Korrekturen zurück.',
    ],
  },
  compaction_reread: {
    en: [
      'The reading fills the context before the work begins. Split the task, or name the parts of the files that matter.',
      'Have the agent keep its findings in a file, which outlasts a compaction.',
    ],
    de: [
      'Das Lesen füllt den Kontext, bevor die Arbeit beginnt. Teilen Sie den Auftrag auf oder nennen Sie die wichtigen Stellen der Dateien.',
      'Lassen Sie den Agenten seine Erkenntnisse in einer Datei festhalten, die eine Verdichtung übersteht.',
    ],
  },
  empty_calls: {
    en: [
      'Check whether the agent has the tool that it keeps announcing.',
      'If it is only passing time, give it a way to wait or to end its turn.',
    ],
    de: [
      'Prüfen Sie, ob der Agent das Tool überhaupt hat, das er immer wieder ankündigt.',
      'Überbrückt er nur Zeit, geben Sie ihm eine Möglichkeit, zu warten oder seinen Turn zu beenden.',
    ],
  },
  endless_wait: {
    en: [
      'Look at the job or screen yourself: it may have hung, or be waiting for input.',
      'Give the agent a deadline for the wait, and say what to do when it passes.',
    ],
    de: [
      'Sehen Sie selbst nach dem Job oder Bildschirm: Vielleicht hängt er oder wartet auf eine Eingabe.',
      'Setzen Sie dem Agenten eine Frist fürs Warten und sagen Sie, was danach geschehen soll.',
    ],
  },
  repeated_text: {
    en: [
      'If a hook, a runner or another agent answers every reply, give that exchange a way to end.',
      'Otherwise start a new session with a short summary, since the repeats in the context invite more.',
    ],
    de: [
      'Antwortet ein Hook, ein Skript oder ein anderer Agent auf jede Nachricht, braucht dieser Austausch eine Abbruchbedingung.',
      'Beginnen Sie sonst eine neue Sitzung mit einer kurzen Zusammenfassung, denn Wiederholungen im Kontext ziehen weitere nach sich.',
    ],
  },
};
