import itertools

from spider.app.jobs import Job


def test_a_slice_ends_by_the_clock_however_few_tables_its_work_has_counted():
    steps = iter(range(1000))
    job = Job(0 for _ in steps)
    job.advance(10, itertools.count().__next__)
    assert (job.done, next(steps)) == (False, 9)
