-- Format 3 of run.sqlite. Columns named body hold zlib-compressed JSON.
CREATE TABLE IF NOT EXISTS run (
    plan TEXT NOT NULL,
    created TEXT NOT NULL,
    grading INTEGER NOT NULL  -- the one that reports show
);
CREATE TABLE IF NOT EXISTS launches (  -- a row for each command that worked on the run
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL,
    environment TEXT NOT NULL,
    stop_reason TEXT
);
CREATE TABLE IF NOT EXISTS tasks (
    number INTEGER PRIMARY KEY,
    suite TEXT NOT NULL,
    id TEXT NOT NULL,
    cluster TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS trials (
    id INTEGER PRIMARY KEY,
    variant INTEGER NOT NULL,  -- its place in the plan
    task INTEGER NOT NULL REFERENCES tasks,
    attempt INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS records (
    trial INTEGER PRIMARY KEY REFERENCES trials,
    finished INTEGER NOT NULL,  -- 0 if it was cut short through no fault of the agent
    truncated INTEGER NOT NULL,
    seconds REAL NOT NULL,
    body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS gradings (
    id INTEGER PRIMARY KEY,
    spec TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS grades (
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
CREATE TABLE IF NOT EXISTS calls (  -- a row for each reply that was paid for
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

CREATE TABLE IF NOT EXISTS texts (  -- what many records hold, as compressed text
    digest TEXT PRIMARY KEY,
    body BLOB NOT NULL
);

CREATE TABLE IF NOT EXISTS batches (  -- a row for each that is sent and not yet collected
    id INTEGER PRIMARY KEY,
    grading INTEGER NOT NULL,
    submitted TEXT NOT NULL,
    handle TEXT,  -- null until the provider has answered
    body BLOB NOT NULL
);
