"""The first press: a tag, and what the move gains."""

from spider import words
from spider.hint import phrases
from spider.hint.effects import Effect
from spider.hint.steps import Step


def tag(step: Step) -> str:
    effect = step.effect
    if len(step.part) > 1:
        return f"Set-up, {step.at - step.part.start + 1} of {len(step.part)}"
    if effect.completes:
        return "Completes a run"
    if effect.flips:
        return "Flips a card"
    return f"Makes a run of {effect.run}" if effect.joins else "Empties a column"


def reason(step: Step) -> str:
    effect = step.effect
    said = [f"Move {phrases.journey(effect)}."]
    if step.at == step.part[-1]:
        said += [_outcome(effect), _flips_to_come(step)]
    else:
        said += [_opening(step), _aim(step)]
    return " ".join(filter(None, said))


def _outcome(effect: Effect) -> str:
    does = []
    if effect.completes:
        left = phrases.runs_left(effect.after)
        does.append(f"completes a {phrases.run_of(effect)} from King to Ace ({left})")
    if effect.flips:
        does.append(f"turns over {phrases.flipped(effect)}")
    if effect.empties and not effect.after.won:
        does.append(f"empties {words.columns(effect.empties)}")
    grown = f"your {phrases.run_of(effect)} grows to {words.number(effect.run)}"
    if not effect.joins or effect.completes:
        return f"It {words.listing(does)}."
    if does:
        return f"It {words.listing(does)}, and {grown}."
    if effect.splits:
        before = words.number(effect.before.columns[effect.move.source].run)
        return words.sentence(f"{grown}, longer than the {before} that you break up for it")
    assert effect.uncovers
    return words.sentence(f"{grown}, and the {effect.uncovers.name} is uncovered")


def _flips_to_come(step: Step) -> str:
    now = len(step.effect.flips)
    more = step.plan.outlook.flips - now if step.plan.outlook else 0
    if not now or more < 1:
        return ""
    return f"Whatever shows, you can go on to turn over {words.number(more)} more."


def _opening(step: Step) -> str:
    """What this move of a set-up makes possible, found from the later move that uses it."""
    effect, (source, target, _) = step.effect, step.effect.move
    if step.ends_in_deal and not effect.onto and not _next_to_touch(step, target):
        return "The stock cannot deal until that gap is filled."
    if user := _next_to_touch(step, source):
        if not effect.uncovers:
            return f"That empties column {source + 1}, to make room for {phrases.moved(user)}."
        if user.move.target == source:
            return (
                f"That uncovers the {effect.uncovers.name}, which will take {phrases.moved(user)}."
            )
        return f"That frees {phrases.moved(user)} to move."
    if (user := _next_to_touch(step, target)) and user.move.target == target:
        return f"There it can take {phrases.moved(user)}."
    if effect.joins:
        return f"That makes a {phrases.run_of(effect)} of {words.number(effect.run)}."
    if effect.uncovers:
        return f"That uncovers the {effect.uncovers.name}."
    return f"That empties column {source + 1}."


def _next_to_touch(step: Step, column: int) -> Effect | None:
    return next((each for each in step.following if column in each.move[:2]), None)


def _aim(step: Step) -> str:
    start, last = step.effects[0].before, step.effects[-1]
    gains = []
    if last.completes:
        gains.append(f"complete a {phrases.run_of(last)}")
    if last.flips:
        gains.append(f"turn over {phrases.flipped(last)}")
    joins = [each for each in step.effects if each.joins and not each.completes]
    if joins and last.after.links > start.links and not last.completes:
        longest = max(joins, key=lambda each: each.run)
        gains.append(f"build a {phrases.run_of(longest)} of {words.number(longest.run)}")
    if len(last.after.gaps) > len(start.gaps) and not last.after.won:
        emptied = [at for at in last.after.gaps if at not in start.gaps]
        gains.append(f"leave {words.columns(emptied)} empty")
    if step.ends_in_deal:
        if not step.following:
            return "Then deal."
        gains.append("fill every gap before you deal")
    return f"The {words.count(len(step.effects), 'move')} {words.listing(gains)}."
