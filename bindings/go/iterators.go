package rsshogi

import (
	"errors"
	"io"
	"iter"
)

// listed takes the list as a loop begins, so that its body may change what the list came from.
func listed[T any](appendTo func([]T) ([]T, error)) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, item := range sure(appendTo(nil)) {
			if !yield(item) {
				return
			}
		}
	}
}

// LegalMoves yields the moves that are legal as the loop begins; its body may push and pop. A search
// should prefer [Board.AppendLegalMoves], which need not allocate.
func (b *Board) LegalMoves() iter.Seq[Move] { return listed(b.AppendLegalMoves) }

// History yields the moves played, oldest first.
func (b *Board) History() iter.Seq[Move32] { return listed(b.AppendHistory) }

// MainLine yields the moves of the main line, fouls and passes included.
func (r *Record) MainLine() iter.Seq[Move] { return listed(r.AppendMainLine) }

// chain yields the nodes that follow one: first by Next, and from there on by link.
func (r *Record) chain(from NodeID, link func(Node) NodeID) iter.Seq2[NodeID, Node] {
	return func(yield func(NodeID, Node) bool) {
		for id := sure(r.Node(from)).Next; id != NoNode; {
			node := sure(r.Node(id))
			if !yield(id, node) {
				return
			}
			id = link(node)
		}
	}
}

// Line yields the nodes after one, to the end of its line: for Root, the main line and its ending.
// It panics if there is no such node. The loop may remove no node that is still to come.
func (r *Record) Line(after NodeID) iter.Seq2[NodeID, Node] {
	return r.chain(after, func(node Node) NodeID { return node.Next })
}

// Children yields the nodes that directly follow one, the main one first, in the manner of [Record.Line].
func (r *Record) Children(parent NodeID) iter.Seq2[NodeID, Node] {
	return r.chain(parent, func(node Node) NodeID { return node.Alternative })
}

// Nodes yields every node from Root on, depth first: a line to its end, then its variations from
// the last branch back. The loop may remove no node.
func (r *Record) Nodes() iter.Seq2[NodeID, Node] {
	return func(yield func(NodeID, Node) bool) {
		for waiting := []NodeID{Root}; len(waiting) > 0; {
			id := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			if id == NoNode {
				continue
			}
			node := sure(r.Node(id))
			if !yield(id, node) {
				return
			}
			waiting = append(waiting, node.Alternative, node.Next)
		}
	}
}

// lasting reports whether reading on would only fail in the same way.
func lasting(err error) bool {
	var status Status
	if !errors.As(err, &status) {
		return err != nil
	}
	return status == ErrClosed || status == ErrState || status == ErrIO || status == ErrOutOfMemory || status == ErrInternal
}

func untilEOF[T any](next func() (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for {
			if item, err := next(); err == io.EOF || !yield(item, err) || lasting(err) {
				return
			}
		}
	}
}

// All yields the games that are left, each the caller's to close. A bad game yields its error, and
// the loop may go on to the next. An error of the reader itself is the last thing yielded.
func (r *RecordReader) All() iter.Seq2[*Record, error] { return untilEOF(r.Next) }

// All yields the entries that are left, in the manner of [RecordReader.All].
func (c *BookCursor) All() iter.Seq2[BookEntry, error] { return untilEOF(c.Next) }

// Games yields the games that are left, in the manner of [RecordReader.All].
func (r *DatasetReader) Games() iter.Seq2[Game, error] { return untilEOF(r.ReadGame) }

// PSVs yields the records that are left, in the manner of [RecordReader.All]. It reads none ahead,
// so another loop can go on where one stopped; [DatasetReader.ReadPSV] is faster.
func (r *DatasetReader) PSVs() iter.Seq2[PSV, error] { return oneByOne(r.ReadPSV) }

// HCPEs is [DatasetReader.PSVs] for HCPE.
func (r *DatasetReader) HCPEs() iter.Seq2[HCPE, error] { return oneByOne(r.ReadHCPE) }

func oneByOne[T any](read func([]T) (int, error)) iter.Seq2[T, error] {
	one := make([]T, 1)
	return untilEOF(func() (record T, err error) {
		if _, err = read(one); err == nil {
			record = one[0]
		}
		return record, err
	})
}
