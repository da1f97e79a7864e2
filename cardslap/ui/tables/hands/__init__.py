"""What games with secret hands share.

| module | what it has |
|---|---|
| `table` | `HandsTable`: seats round a middle, over a tray that holds a hand, a picker or the curtain |
| `curtain` | `Curtain`, which keeps hands secret among people at one keyboard. Any table can have one |
| `picker` | `Picker`, one decision by keys, digits or the mouse, and `CoursePicker`, one among a few words |
| `held` | `Held`, a drawing of a hand of any size |
| `journal` | `journal(scene)`, a drawing of what has happened |
| `tray`, `drapes` | the drawings of a picker and of the curtain |
"""
