"""Following a game by its events, as a client does."""

import attrs

import handandfoot as hf


class Follower:
    """A client that keeps its view up to date from redacted events alone."""

    def __init__(self, view):
        self.view = view

    def follow(self, events):
        self.set(move_count=self.view.move_count + 1)
        for event in events:
            self.see(event)

    def set(self, **changes):
        self.view = attrs.evolve(self.view, **changes)

    def set_team(self, number, **changes):
        teams = self.view.teams
        self.set(teams=replaced(teams, number, attrs.evolve(teams[number], **changes)))

    def gain(self, seat, count, cards):
        self.set(
            hand_sizes=replaced(self.view.hand_sizes, seat, self.view.hand_sizes[seat] + count)
        )
        if seat == self.view.seat:
            self.set(hand=tuple(sorted(self.view.hand + cards)))

    def lose(self, seat, cards):
        self.gain(seat, -len(cards), ())
        for card in cards if seat == self.view.seat else ():
            place = self.view.hand.index(card)
            self.set(hand=self.view.hand[:place] + self.view.hand[place + 1 :])

    def see(self, event):
        view, players = self.view, len(self.view.hand_sizes)
        match event:
            case hf.RoundDealt():
                self.set(
                    hand=() if view.seat is None else event.hands[view.seat],
                    hand_sizes=(view.rules.hand_size,) * players,
                    knee_sizes=(view.rules.knee_size,) * players,
                    unplayed_feet=(),
                    extra_points=(0,) * len(view.teams),
                    foot_sizes=(view.rules.foot_size,) * players,
                    teams=tuple(hf.Team(seats=team.seats) for team in view.teams),
                    stock_size=event.stock_size,
                    pile=(event.start_card,),
                    round_number=event.round_number,
                    reshuffles_left=view.rules.reshuffles,
                    turn=event.first_seat,
                    phase=hf.Phase.DRAW,
                )
            case hf.CardsDrawn():
                self.gain(event.seat, event.count, event.cards)
                if not event.replacement:
                    self.begin_turn(event.seat)
                phase = view.phase if event.replacement else hf.Phase.PLAY
                self.set(stock_size=view.stock_size - event.count, phase=phase)
            case hf.PileTaken():
                self.begin_turn(event.seat)
                self.gain(event.seat, len(event.cards), event.cards)
                self.set(pile=view.pile[len(event.cards) :], phase=hf.Phase.PLAY)
            case hf.CardsMelded():
                self.lose(event.seat, event.cards)
                self.lay(event)
            case hf.BookCompleted():
                team = view.teams[event.team]
                melds = tuple(meld for meld in team.melds if meld.cards != event.book.cards)
                self.set_team(event.team, melds=melds, books=(*team.books, event.book))
            case hf.RedThreeSetAside():
                self.lose(event.seat, [event.card])
                self.set_team(
                    event.team, red_threes=(*view.teams[event.team].red_threes, event.card)
                )
            case hf.KneePickedUp():
                self.gain(event.seat, event.count, event.cards)
                self.set(knee_sizes=replaced(view.knee_sizes, event.seat, 0))
            case hf.FootPickedUp():
                if view.rules.partner_played_foot_to_go_out and event.seat != view.turn:
                    self.set(unplayed_feet=tuple(sorted((*view.unplayed_feet, event.seat))))
                self.gain(event.seat, event.count, event.cards)
                self.set(foot_sizes=replaced(view.foot_sizes, event.seat, 0))
            case hf.CardDiscarded():
                self.lose(event.seat, [event.card])
                self.set(pile=(event.card, *view.pile))
                self.see(hf.TurnEnded(seat=event.seat))
            case hf.TurnEnded():
                self.set(turn=(event.seat + 1) % players, phase=hf.Phase.DRAW)
                self.set(asker=None, answer=None)
            case hf.ScoreAdjusted():
                self.adjust(event)
            case hf.StockReshuffled():
                self.set(stock_size=event.count, pile=view.pile[:1])
                self.set(reshuffles_left=view.reshuffles_left - 1)
            case hf.ConsentAsked():
                self.set(asker=event.seat, turn=event.partner, phase=hf.Phase.CONSENT)
            case hf.ConsentAnswered():
                assert event.seat == view.turn
                self.set(answer=event.consent, turn=event.asker, phase=hf.Phase.PLAY)
            case hf.RoundEnded():
                self.set(results=(*view.results, event.result), totals=event.totals)
                self.set(turn=event.round_number % players, phase=hf.Phase.ROUND_OVER)
                self.set(asker=None, answer=None)
            case hf.GameEnded(ended_early=False):
                self.set(winners=event.winners, totals=event.totals, phase=hf.Phase.GAME_OVER)

    def begin_turn(self, seat):
        self.set(unplayed_feet=tuple(each for each in self.view.unplayed_feet if each != seat))

    def adjust(self, event):
        view, team = self.view, event.team
        extra = view.extra_points[team] + event.points
        self.set(extra_points=replaced(view.extra_points, team, extra), totals=event.totals)
        if view.phase in ("round-over", "game-over"):
            *earlier, last = view.results
            scores = replaced(last.scores, team, attrs.evolve(last.scores[team], extra=extra))
            self.set(results=(*earlier, attrs.evolve(last, scores=scores)))
            self.set(phase=hf.Phase.ROUND_OVER, winners=())

    def lay(self, event):
        team = self.view.teams[event.team]
        if event.book is not None:
            grown = hf.Book(rank=event.rank, cards=team.books[event.book].cards + event.cards)
            assert event.all_cards == grown.cards
            self.set_team(event.team, books=replaced(team.books, event.book, grown))
            return
        melds = {meld.rank: meld.cards for meld in team.melds}
        melds[event.rank] = melds.get(event.rank, ()) + event.cards
        assert event.all_cards == melds[event.rank]
        laid = tuple(hf.Meld(rank=rank, cards=melds[rank]) for rank in sorted(melds))
        self.set_team(event.team, melds=laid)


def replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])
