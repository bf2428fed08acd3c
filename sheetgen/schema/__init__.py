"""How keys and values in layouts, cards, jobs and records are declared, inherited and checked."""
