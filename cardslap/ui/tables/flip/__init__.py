"""What the tables of games with no choices in them share: the speed, the news, the shares and the lead."""
