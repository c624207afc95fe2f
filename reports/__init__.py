"""Results as a terminal screen, HTML, Markdown, JUnit XML and badges."""
