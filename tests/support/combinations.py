"""Random combinations in the notation. Some of them can never be made."""

WORDS = "7 Q A QS 2H hearts clubs red black number letter any any joker ? ? x x x x+1 x-2 suit suit suit"


def random_combination(rng, most_terms=6):
    words = [rng.choice(WORDS.split()) for _ in range(1 + rng.below(1 + rng.below(most_terms)))]
    total = [f"= {1 + rng.below(12 * len(words))}"] * rng.chance(0.25)
    words[1:1] = ["..."] * (len(words) > 1 and rng.chance(0.2))
    name = ["[b]Ours[/b]:"] * rng.chance(0.3)
    return " ".join(name + words + total + ["either way"] * rng.chance(0.4))
