"""Results as text, Markdown and JSON. A plan and a drift report get their sentences here."""
