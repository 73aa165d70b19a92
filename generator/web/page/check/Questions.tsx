// What only a person with the paper can settle, and what she has settled.

import type { CheckedGame } from "../python/checked_game";
import type { Offer, Question, Typing } from "../python/jobs.settling";
import type { Decision } from "../python/records.repair.decisions";
import { Button } from "../shared/controls";
import { say } from "../shared/words";
import { Boxes, type Pictures } from "./Paper";

interface Props {
  game: CheckedGame;
  pictures: Pictures;
  onDecide: (decision: Decision) => void;
  onTakeBack: (decision: Decision) => void;
  onShow: (question: Question) => void;
  onType: (typing: Typing) => void;
}

function Offers(props: { label: string; offers: Offer[]; onDecide: Props["onDecide"] }) {
  if (!props.offers.length) return null;
  return (
    <fieldset class="offers">
      <legend>{props.label}</legend>
      <div class="buttons">
        {props.offers.map(({ label, decision }) => (
          <Button key={label} label={label} onClick={() => props.onDecide(decision)} />
        ))}
      </div>
    </fieldset>
  );
}

function Asked({ question, pictures, onDecide, onShow, onType }: Props & { question: Question }) {
  const { text, typing, paper, meant, reject } = question;
  return (
    <li class="question">
      <button type="button" onClick={() => onShow(question)}>
        {text} <Boxes pictures={pictures} space={typing.space} />
      </button>
      <Offers label={say("paper-says")} offers={paper} onDecide={onDecide} />
      <Offers label={say("child-meant")} offers={meant} onDecide={onDecide} />
      <div class="others">
        <Button
          look="link"
          icon="pencil"
          label={say("type-other")}
          onClick={() => onType(typing)}
        />
        {reject && (
          <Button look="link" icon="cross" label={say("reject")} onClick={() => onDecide(reject)} />
        )}
      </div>
    </li>
  );
}

export function Questions(props: Props) {
  const { questions, decided, partner, unrepaired } = props.game;
  return (
    <>
      {questions.length > 0 && (
        <div class="repairs">
          <h2>{say("questions-heading")}</h2>
          <small>{say("paper-or-meant")}</small>
          {partner && <small>{say("with-partner", { file: partner })}</small>}
          <ul>
            {questions.map((question) => (
              <Asked key={question.text} {...props} question={question} />
            ))}
          </ul>
        </div>
      )}
      {decided.length > 0 && (
        <div class="repairs">
          <h2>{say("decided-heading")}</h2>
          <ul>
            {decided.map(({ label, decision }) => (
              <li key={JSON.stringify(decision)} class="decided">
                <span>{label}</span>
                <Button
                  look="bare"
                  icon="undo"
                  label={say("take-back", { decision: label })}
                  onClick={() => props.onTakeBack(decision)}
                />
              </li>
            ))}
          </ul>
          {unrepaired && (
            <p class="note" role="status">
              {say("no-repair")}
            </p>
          )}
        </div>
      )}
    </>
  );
}
