package queue

// Queue holds jobs.
type Queue struct{ jobs []string }

// NewQueue creates an empty queue.
func NewQueue() *Queue { return &Queue{} }

// Push adds a job to the queue.
func (q *Queue) Push(job string) { q.jobs = append(q.jobs, job) }

// Drop drops the oldest job.
func (q *Queue) Drop() { q.jobs = q.jobs[1:] }

// Length is the number of jobs.
func (q *Queue) Length() int { return len(q.jobs) }
