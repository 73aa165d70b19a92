import { quick } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import { say } from "../shared/words";

/** A rule in the rulebook's words, with its first picture. */
export function RuleCard(props: EditionName & { number: number }) {
  const [rule] = useCall(quick, "rules.rule", props);
  if (!rule) return null;
  const figure = rule.figures[0];
  return (
    <div class="rule-card">
      {figure && <img src={figure.picture} alt={figure.alt} />}
      <p>
        <b>{say("rule-title", { number: rule.number, title: rule.title })}</b>
        {rule.text}
      </p>
    </div>
  );
}
