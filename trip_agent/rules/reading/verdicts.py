"""What a traveller says of a sight, beside its name or just after: seen it, sounds awful, take it off."""

from collections.abc import Sequence
from typing import Literal

from tools.language.spans import Span
from trip_agent.rules.reading.leftovers import unread_words
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.message import Message

Verdict = Literal["drop", "replace"]

_CLAUSES_AFTER = 2


def take_verdicts(message: Message, places: Sequence[Mention]) -> dict[Mention, Verdict]:
    """The sights that are not wanted, and whether something else is asked for instead. Claims the words."""
    verdicts: dict[Mention, Verdict] = {}
    sights = [one for one in places if one.kind == "sight"]
    for sight in sights:
        own = message.clause(sight)
        if sum(own.holds(other) for other in sights) > 1:
            continue
        remark = Span(own.start, _end_of_remark(message, own, places))
        cues: list[Span] = [*message.find("verdict", Span(sight.end, remark.end))]
        # In a later clause, unread words before the verdict may name another subject.
        leads = {cue: Span(message.clause(cue).start, cue.start) for cue in cues}
        cues = [cue for cue in cues if own.holds(cue) or not unread_words(message, leads[cue])]
        if (lead := message.before("seen_lead", sight)) and (tail := message.after("seen_tail", sight)):
            cues += [lead, tail]
        is_acted_on = any(hit.meaning in ("add", "move") for hit in message.find("edit_verb", own))
        if not cues or is_acted_on or message.find("again", remark):
            continue
        instead = message.find("in_its_stead", Span(sight.end, remark.end), claimed=True)
        message.claim(message.after("rejection", sight))
        message.claim(*(Span(max(sight.end, message.clause(cue).start), cue.end) for cue in (*cues, *instead)), *cues)
        verdicts[sight] = "replace" if instead else "drop"
    return verdicts


def _end_of_remark(message: Message, own: Span, places: Sequence[Mention]) -> int:
    """A remark runs on until another place or a day is named."""
    end = own.end
    for clause in [clause for clause in message.clauses() if clause.start > own.end][:_CLAUSES_AFTER]:
        if any(map(clause.holds, places)) or message.says("trip_day", "hotel_word", within=clause):
            break
        end = clause.end
    return end
