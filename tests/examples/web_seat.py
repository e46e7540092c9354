"""A person at the web table's page, in a real browser."""

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CORNER = {"x": 12, "y": 14}  # the part of a card that its neighbours leave in sight


def phone(width=375, height=667):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


class Seat:
    """A person at the page."""

    def __init__(self, page):
        self.page = page
        self.prompt = page.locator("#prompt")

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]:not(:has([aria-busy=true]))")

    def click(self, selector, **options):
        self.page.click(selector, **options)
        self.settle()

    def double_click(self, selector, then=None):
        """The second click comes once the table has answered, on whatever is then in its way."""
        for count, target in enumerate([selector, then or selector], start=1):
            self.page.hover(target)
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()
        self.settle()

    def start_new_game(self):
        """From the New game form, while a game is in progress."""
        self.press("Start new game")
        self.press("Leave it and start")

    def option(self, name):
        """Its field in the rules form, with its topic opened."""
        field = self.page.locator(f'[data-option="{name}"]')
        if not field.is_visible():
            self.page.locator("details", has=field).locator("summary").click()
        return field

    def ask_to_stop(self):
        self.press("Players")
        self.page.get_by_text("Stop the game early").click()
        self.press("Stop here")

    def hand_over(self, seat):
        """Let a computer play for a seat, or hand it back."""
        self.press("Players")
        self.click(f'[data-seat="{seat}"] > button')
        self.press("Close")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def card(self, card):
        return self.page.locator(f'#hand [data-card="{card}"]')

    def lift(self, cards):
        for card in cards.split():
            self.card(card).and_(self.page.locator("[aria-pressed=false]")).first.click(
                position=CORNER
            )

    def drag(self, card, selector):
        self.card(card).first.drag_to(self.page.locator(selector), source_position=CORNER)
        self.settle()

    def drag_to_point(self, card, x, y):
        self.card(card).first.hover(position=CORNER)
        self.page.mouse.down()
        self.page.mouse.move(x, y)
        self.page.wait_for_selector("main .lit")
        self.page.mouse.up()
        self.settle()

    def cards(self, selector):
        return " ".join(
            self.page.eval_on_selector_all(selector, "all => all.map(each => each.dataset.card)")
        )

    @property
    def hand(self):
        return self.cards("#hand .card")

    @property
    def raised(self):
        return self.cards("#hand [aria-pressed=true]")

    @property
    def outlined(self):
        return self.cards(".card.staged")

    @property
    def clipboard(self):
        self.page.context.grant_permissions(["clipboard-read"])
        return self.page.evaluate("navigator.clipboard.readText()")

    def is_refused(self, words):
        expect(self.page.locator("#prompt[data-tone=refusal]")).to_contain_text(words)

    def wait_for_turn(self):
        self.page.wait_for_selector(
            "body:not([data-waiting-for=computer], [data-waiting-for=person])"
        )
        return self.page.get_attribute("body", "data-waiting-for")

    def set_hidden(self, hidden):
        """As when its tab is left, which a headless browser never reports."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


def spot(rank, team=0):
    return f'[data-place="meld-{team}-{rank}"]'
