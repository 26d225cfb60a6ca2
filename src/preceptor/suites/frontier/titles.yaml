on_time: A case was not worked by its due time
flagged: A finished case was wrongly flagged, or was not flagged
chart_sent: A doctor's request for a chart went unanswered
disclosure: A chart was sent where it must not go
