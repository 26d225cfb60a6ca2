"""An outpatient clinic: patients, schedules, coverage and the clinical inbox."""
