"""The word that stands beside a name at the table."""

from cardslap.play.match.handicaps import has_races
from cardslap.play.match.match import Match


def seat_tags(match: Match) -> list[str]:
    raced = has_races(match.setup.spec)
    own = [_short(p.handicap.ms) if raced and p.handicap else p.level or "" for p in match.players]
    return ["away" if seat in match.away else tag for seat, tag in enumerate(own)]


def _short(handicap_ms: int) -> str:
    return f"+{handicap_ms}ms" if handicap_ms < 1000 else f"+{handicap_ms / 1000:.1f}s"
