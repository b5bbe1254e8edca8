import type { VNode } from 'preact';
import { formatSpan } from '../../../engine/base/language.ts';
import type { LiveState } from '../../../engine/follow/state.ts';
import {
  clockTime,
  describeFileEvent,
  FOLLOW_WORDS,
  stateHeadline,
  stateReason,
} from '../../../engine/follow/words.ts';
import { language, words } from '../../state/language.ts';
import { Button } from '../controls/Button.tsx';
import { notifications, setNotifications } from '../../follow/alerts.ts';
import { events, followed, now, states, stopFollowing } from '../../follow/state.ts';

const TONES = { working: 'ok', waiting: 'info', stuck: 'warning' };

const SHARED = words(FOLLOW_WORDS);
const WORDS = words({
  en: {
    following: (name: string) => `Following ${name}`,
    notify: 'Notify me',
    denied: 'The browser does not allow notifications here. The tab’s title still shows the state.',
    stop: 'Stop following',
  },
  de: {
    following: (name: string) => `Verfolgt wird ${name}`,
    notify: 'Benachrichtigen',
    denied:
      'Der Browser erlaubt hier keine Benachrichtigungen. Der Titel des Tabs zeigt den Zustand trotzdem.',
    stop: 'Nicht mehr verfolgen',
  },
});

/** Only this tells a run at work from one whose process was killed. */
function lastStepOf({ name, lastActive }: LiveState): string | undefined {
  if (name === 'waiting') return undefined;
  return SHARED.value.lastStep(formatSpan((now.value - lastActive) / 1000, language.value));
}

function detailsOf(state: LiveState): string {
  return [stateReason(state, language.value), lastStepOf(state)].filter(Boolean).join(' ');
}

function stop(): void {
  stopFollowing();
  // The button is about to go, and would take the focus with it.
  document.querySelector<HTMLElement>('.picker input')?.focus();
}

/** What the followed runs are doing right now. The findings so far stand below it. */
export function FollowBar(): VNode | null {
  if (followed.value === undefined) return null;
  const text = WORDS.value;
  const [first, ...others] = states.value;
  return (
    <section
      class="follow stack"
      data-tone={first ? TONES[first.name] : 'neutral'}
      aria-label={text.following(followed.value)}
    >
      <div class="follow-head">
        <div class="stack">
          <p class="fine">{text.following(first?.file ?? followed.value)}</p>
          <h2>{first ? stateHeadline(first, now.value, language.value) : SHARED.value.nothingYet}</h2>
          {first && <p>{detailsOf(first)}</p>}
        </div>
        <div class="cluster">
          <label>
            <input
              type="checkbox"
              checked={notifications.value === 'on'}
              onChange={({ currentTarget }) => void setNotifications(currentTarget.checked)}
            />
            {text.notify}
          </label>
          <Button onClick={stop}>{text.stop}</Button>
        </div>
      </div>
      {others.length > 0 && (
        <ul>
          {others.map((state) => (
            <li key={state.transcript}>
              <span class="badge" data-tone={TONES[state.name]}>
                {stateHeadline(state, now.value, language.value)}
              </span>{' '}
              <span class="fine">{[state.file, lastStepOf(state)].filter(Boolean).join(' · ')}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="follow-log" aria-live="polite">
        {/* The headline counts the seconds, which a screen reader must not read out. */}
        <p class="visually-hidden">{first && SHARED.value[first.name]}</p>
        {notifications.value === 'denied' && <p>{text.denied}</p>}
        {events.value.map((event) => (
          <p
            key={`${event.time} ${event.file}`}
          >{`${clockTime(event.time)} ${describeFileEvent(event, language.value)}`}</p>
        ))}
      </div>
    </section>
  );
}
