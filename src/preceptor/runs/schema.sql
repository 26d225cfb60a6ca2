-- Format 2 of run.sqlite. Columns named body hold zlib-compressed JSON.
CREATE TABLE run (
    plan TEXT NOT NULL,
    created TEXT NOT NULL,
    grading INTEGER NOT NULL  -- the one that reports show
);
CREATE TABLE launches (  -- a row for each command that worked on the run
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL,
    environment TEXT NOT NULL,
    stop_reason TEXT
);
CREATE TABLE tasks (
    number INTEGER PRIMARY KEY,
    suite TEXT NOT NULL,
    id TEXT NOT NULL,
    cluster TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE TABLE trials (
    id INTEGER PRIMARY KEY,
    variant INTEGER NOT NULL,  -- its place in the plan
    task INTEGER NOT NULL REFERENCES tasks,
    attempt INTEGER NOT NULL
);
CREATE TABLE records (
    trial INTEGER PRIMARY KEY REFERENCES trials,
    finished INTEGER NOT NULL,  -- 0 if it was cut short through no fault of the agent
    truncated INTEGER NOT NULL,
    seconds REAL NOT NULL,
    body BLOB NOT NULL
);
CREATE TABLE gradings (
    id INTEGER PRIMARY KEY,
    spec TEXT NOT NULL
);
CREATE TABLE grades (
    grading INTEGER NOT NULL REFERENCES gradings,
    trial INTEGER NOT NULL REFERENCES trials,
    outcome TEXT NOT NULL,
    score REAL,
    critical INTEGER NOT NULL,
    reason TEXT NOT NULL,
    figures TEXT NOT NULL,  -- the grade's metrics and facts
    body BLOB NOT NULL,
    PRIMARY KEY (grading, trial)
);
CREATE TABLE calls (  -- a row for each reply that was paid for
    trial INTEGER NOT NULL REFERENCES trials,
    role TEXT NOT NULL,
    slot TEXT NOT NULL,
    digest TEXT NOT NULL,
    grading INTEGER,  -- null for a call made in play
    model TEXT NOT NULL,
    served_by TEXT NOT NULL,
    input_tokens INTEGER NOT NULL,
    cache_read_tokens INTEGER NOT NULL,
    cache_write_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    reasoning_tokens INTEGER NOT NULL,
    cost_usd REAL,
    charged_usd REAL NOT NULL,
    truncated INTEGER NOT NULL,
    seconds REAL NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (trial, role, slot, digest)
);
