"""One pile, with the spoken count beside the top card and as large as its rank."""
