"""What is kept between visits, its format, and its safe-keeping."""
