"""What the booklet and the book share: reading their job, planning its chapters, and recording them."""
