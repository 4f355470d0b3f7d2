"""Time a query through every interface, beside the usual ways."""
