package queue

import "testing"

func TestPush(t *testing.T) {
	// Create a queue
	q := NewQueue()
	// Push the job "mail"
	q.Push("mail")
	// Check that the length is 1
	if q.Length() != 1 {
		t.Fatal("wrong length")
	}
}
