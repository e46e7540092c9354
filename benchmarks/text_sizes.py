"""The median length of a view's text and of a transcript, in four-player games between bots."""

from statistics import median

import handandfoot as hf
from handandfoot.bots import HeuristicBot

GAMES = 21
EVERY = 7  # moves between the views that are measured


def sizes(rules: hf.RuleSet) -> tuple[float, float]:
    bot, views, transcripts = HeuristicBot(), [], []
    for seed in range(GAMES):
        record = hf.Record(hf.new_game(rules, seed=seed))
        while not record.game.winners:
            view = hf.view_for(record.game, record.game.turn)
            if view.move_count % EVERY == 0 and view.phase in (hf.Phase.DRAW, hf.Phase.PLAY):
                views.append(len(hf.dump_position(view)))
            record = record.play(bot(view))
        transcripts.append(len(hf.dump_record(record)))
    return median(views), median(transcripts)


if __name__ == "__main__":
    print("| Rules | A view | A whole game |\n|---|---|---|")
    for name in ("kitchen-table", "classic", "hand-knee-and-foot"):
        view, transcript = sizes(hf.named_rules()[name])
        print(f"| `{name}` | {view:,.0f} | {transcript:,.0f} |")
