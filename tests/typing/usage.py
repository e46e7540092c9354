"""The library as its users' type checkers see it. Lines marked `wrong` must fail, and no others."""

from typing import assert_never, assert_type

import handandfoot as hf
from handandfoot import bots, svg

rules = hf.CLASSIC.replace(pile_take=None, draw_count=[2, 3], wild_limit="any", max_wilds=3)
assert_type(hf.RuleSet(draw_count=3, card_values={"joker": 25}).draw_count, tuple[int, ...])
assert_type(rules.for_round(2).pile_take, int | None)

game = hf.meld(hf.draw(hf.new_game(rules, seed=7)), "KS KH KD", hf.Group("2C", hf.Rank.KING))
view = hf.view_for(game, None)
assert_type(hf.check(view, hf.Lay([hf.Group("KS")]), seat=0), hf.Violation | None)
assert_type(hf.step(game, hf.Draw()), tuple[hf.Game, tuple[hf.Event, ...]])
assert_type(game.stock[0], hf.Card)
assert_type(hf.Draft(view).add("KS").targets("2C"), tuple[hf.Rank, ...])
assert_type(hf.from_json(hf.Game, "{}"), hf.Game)
assert_type(hf.from_json(hf.Action, "{}"), hf.Action)
assert_type(hf.from_dict(hf.Event, {}), hf.Event)
assert_type(hf.score_tally(rules, hf.Tally(melds="Kx7", clean_books=1)), hf.Score)
hf.save("game.json", hf.Record(game, meta={"seats": ["North", None]}).play(hf.Draw()))
assert_type(bots.play_out(game, [bots.HeuristicBot(), lambda view: hf.Draw()]), hf.Game)
picture: str = svg.view(view)
same_through_the_package: str = hf.svg.view(view)

hf.RuleSet(draw_count=2, pile_take=[5, None], first_book_clean=["5"], red_three_totals={7: 1000})
hf.CLASSIC.replace(pile_tak=5)  # wrong
hf.CLASSIC.replace(wild_limit="lots")  # wrong
hf.CLASSIC.replace(book_size="7")  # wrong
hf.RuleSet(book_siz=7)  # wrong
hf.RuleSet(final_discard="never")  # wrong
hf.apply(game, "draw")  # wrong
hf.apply(view, hf.Draw())  # wrong
hf.new_gam()  # wrong
print(view.stock)  # wrong
game.turn = 1  # wrong

assert_type(hf.meld(game, hf.Meld("K K 2"), hf.Book(cards="Kx7", rank=hf.Rank.KING)), hf.Game)
assert_type(list(hf.Meld("K K 2")), list[hf.Card])
hf.Tally(melds=[hf.Book("Kx7")])
hf.Team(seats=[0, 2], melds=[hf.Meld("K K 2")])
update = hf.online.Room(hf.Record(game)).handle(0, "{}")[1][0]
assert_type(update["controls"]["actions"], list[str])
for told in update["events"]:
    if told["type"] == "game-ended":
        assert_type(told["conceded"], int | None)
print(update["view"]["stock"])  # wrong


def every_action(action: hf.Action) -> None:
    match action:
        case hf.TakePile(groups) | hf.Lay(groups):
            assert_type(groups, tuple[hf.Group, ...])
        case hf.Draw() | hf.Discard() | hf.Deal() | hf.Ask() | hf.Answer():
            pass
        case hf.DrawTop() | hf.Adjust():
            pass
        case _:
            assert_never(action)


def all_events_but_the_last(event: hf.Event) -> None:
    match event:
        case hf.CardsDrawn(cards=cards) | hf.FootPickedUp(cards=cards):
            assert_type(cards, tuple[hf.Card, ...] | None)
        case hf.RoundDealt() | hf.PileTaken() | hf.CardsMelded() | hf.BookCompleted():
            pass
        case hf.RedThreeSetAside() | hf.CardDiscarded() | hf.StockReshuffled():
            pass
        case hf.ConsentAsked() | hf.ConsentAnswered() | hf.RoundEnded():
            pass
        case hf.KneePickedUp() | hf.TurnEnded() | hf.ScoreAdjusted():
            pass
        case _:
            if not isinstance(event, hf.GameEnded):
                assert_never(event)
            assert_never(event)  # wrong
