"pair:outcome": The patient did not get what was due
"pair:consistent": The two sides ended with different records
