import itertools

from spider.app.jobs import SLICE, Job


def test_a_slice_ends_by_the_clock_however_few_tables_its_work_has_counted():
    steps = iter(range(1000))
    job = Job(0 for _ in steps)
    job.advance(itertools.count(step=SLICE / 9.5).__next__)
    assert (job.done, next(steps)) == (False, 9)
