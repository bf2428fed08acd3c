"""Books and booklets: pages that face each other, quote each other's numbers and are folded or bound."""
