"""The animals in letters, for sizes at which whole cells or two tones would not tell them apart."""

_SHEET = r"""
duck        dog         elephant    monkey      cat         cow
     .-.   |  .-----.  | __ .-. __ |   .-"-.   |  /\   /\  | (_______) |
    ( o )=<| /| o o |\ |/  /o o\  \| _/.-.-.\_ | /  `-'  \ |<|  o o  |>|
|\___) (   |(_|  _  |_)|\__\   /__/|(_| o o |_)| | o   o | | |_______| |
\  ~~   )  |  \ (_) /  |   /| |\   |  /  "  \  |==   Y   ==|(  o   o  )|
~`~~~~~'~~ |   `-U-'   |    \ `-,  |  \ \_/ /  |  `--^--'  | `-------' |
pig         sheep       owl         frog        mouse       lion
 |\.---./| |  @@@@@@@  | \`-----'/ |  (o)_(o)  |.--.   .--.| \\\|||/// |
 / o   o \ |@@@.---.@@@| |(O) (O)| | /   ..  \ |(   )-(   )|>>( o o )<<|
|  .---.  ||<@@|o o|@@>| |   V   | |( \_____/ )| `/ o o \' |>>(  Y  )<<|
| ( o o ) || @@ \Y/ @@ | (\ vvv /) | \       / |  =\   /=  |>> \_^_/ <<|
 \_`---'_/ |  @@@@@@@  |  `-m-m-'  |/|\`---'/|\|    `o'    | ///|||\\\ |
"""
WIDTH, ROWS = 11, 5


def _cut(sheet: str) -> dict[str, list[str]]:
    lines = sheet.strip("\n").splitlines()
    return {
        name: [line[place * (WIDTH + 1) :][:WIDTH] for line in lines[top + 1 : top + 1 + ROWS]]
        for top in range(0, len(lines), ROWS + 1)
        for place, name in enumerate(lines[top].split())
    }


SKETCHES = _cut(_SHEET)
