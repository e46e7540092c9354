"""One decision, in any phase, for a player of some style."""

import handandfoot as hf
from handandfoot.bots._discarding import choose_discard
from handandfoot.bots._ending import choose_going_out, gains_by_going_out
from handandfoot.bots._melding import choose_meld
from handandfoot.bots._situation import Choice, Situation, moves_of
from handandfoot.bots._style import Style


def choose(view: hf.View, style: Style) -> Choice:
    actions = moves_of(view)
    if view.phase is hf.Phase.PLAY:
        now = Situation(view)
        lays = [action for action in actions if isinstance(action, hf.Lay)]
        return (
            choose_going_out(now, style)
            or (lays and choose_meld(now, style, lays))
            or Choice(hf.Discard(choose_discard(now, style)))
        )
    if view.phase is hf.Phase.CONSENT:
        assert view.asker is not None
        return Choice(hf.Answer(gains_by_going_out(Situation(view), style, view.asker)))
    if len(actions) > 1 and len(view.pile) < style.min_pile:
        return Choice(actions[0])
    return Choice(actions[-1])  # the deal; or the pile if it can be taken, and else the stock
