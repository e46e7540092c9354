"""The named rules that New game offers, and a family's own as changes to one of them."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

import handandfoot as hf

_FOLDER = Path(__file__).resolve().parents[2] / "rules"
_TITLES = {"hand-knee-and-foot": "Hand, Knee and Foot"}
_LONGEST_TITLE = 60


class Named(NamedTuple):
    title: str
    rules: hf.RuleSet


@functools.cache
def bases() -> Mapping[str, Named]:
    """The library's named rules, and the files in the examples' folder, by name."""
    found = {
        name: Named(_TITLES.get(name, name.replace("-", " ").capitalize()), rules)
        for name, rules in _library_rules().items()
    }
    for path in sorted(_FOLDER.glob("*.toml")):
        rules, title = hf.load_rules(path), _title_in(path.read_text(encoding="utf-8-sig"))
        taken = [each.title for name, each in found.items() if name != path.stem]
        found[path.stem] = Named(title if title and title not in taken else path.name, rules)
    return found


_library_rules = functools.cache(hf.named_rules)


def _plain(title: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in title).split())


def _title_in(text: str) -> str:
    """A rule file's title is a comment on its first line."""
    first_line = text.lstrip().partition("\n")[0]
    return _plain(first_line.lstrip("#"))[:_LONGEST_TITLE] if first_line.startswith("#") else ""


class Choice(BaseModel):
    """What the rules form holds, whether or not it can be played."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    base: str
    values: dict[str, Any] = {}
    """The options that were set. Each is whole, so a table has all of its entries."""
    title: Annotated[str, Field(max_length=_LONGEST_TITLE), AfterValidator(_plain)] = ""

    @property
    def named(self) -> Named:
        if self.base not in bases():
            raise hf.HandAndFootError(f"Choose the rules from: {', '.join(bases())}.")
        return bases()[self.base]

    @property
    def changes(self) -> dict[str, Any]:
        """As the library takes them. It merges tables, so an entry that is gone must be named."""
        before = hf.to_dict(self.named.rules)
        return {
            name: dict.fromkeys(old) | new
            if isinstance(new, dict) and isinstance(old := before.get(name), dict)
            else new
            for name, new in self.values.items()
        }

    @property
    def rules(self) -> hf.RuleSet:
        if problems := hf.check_rules(self.changes, base=self.named.rules):
            raise hf.HandAndFootError(" ".join(map(str, problems)))
        return self.named.rules.replace(**self.changes)

    @property
    def is_own(self) -> bool:
        return bool(self.title) or self.rules != self.named.rules

    @property
    def heading(self) -> str:
        return self.title or (f"{self.named.title}, changed" if self.is_own else self.named.title)

    @property
    def text(self) -> str:
        """A rule file that any program can read, so its base is one that the library knows."""
        base = self.base if self.base in _library_rules() else "kitchen-table"
        return (f"# {self.title}\n" if self.title else "") + hf.dump_rules(self.rules, base=base)


def choice_of(rules: hf.RuleSet, title: str = "") -> Choice:
    """These rules, as the fewest changes to any named ones."""
    changes = {name: rules.changes_from(each.rules) for name, each in bases().items()}
    base, whole = min(changes, key=lambda name: len(changes[name])), hf.to_dict(rules)
    values = {name: whole[name] for name in changes[base]}
    return Choice(base=base, values=values, title="" if title == bases()[base].title else title)


def choice_in(text: str) -> Choice:
    if not text.strip():
        raise hf.HandAndFootError("Paste the rules into the box first.")
    try:
        return choice_of(hf.parse_rules(text), _title_in(text))
    except hf.HandAndFootError as error:
        raise hf.HandAndFootError(f"Those rules cannot be read: {error}") from error
