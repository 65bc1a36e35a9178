// This is the body of the loop. Its cases come in the order that a run meets them.
// Its registers and macros are in loop_amd64.s. Every path round the loop tests
// END, at the label small or at bitSet.

	MOVL  engine32_turn(E), TURN
	MOVL  engine32_number(E), NUMBER
	MOVL  tables32_newest(E), NEWEST
	MOVQ  tables32_waiting(E), BATCH
	MOVQ  tables32_small(E), FRONT
	MOVQ  (tables32_small+8)(E), NSMALL
	MOVQ  tables32_seen(E), SEEN
	MOVL  (FRONT), ZERO
	TESTL NUMBER, NUMBER
	JEQ   zero
	CMPL  NUMBER, NSMALL
	JCS   small
	JMP   laterLarge

emptyCell:
	DECL TURN // isNew finishes that turn again, this time with the age 0
	JMP  isNew

	PCALIGN $32

isNew:
	TELL($0)
	INCL TURN

zero:
	MOVL TURN, NUMBER
	SUBL ZERO, NUMBER
	MOVL TURN, ZERO
	TELL(NUMBER)
	INCL TURN
	CMPL NUMBER, NSMALL
	JCC  longGap

	// Playing two turns at a time saves a move and a test of END.
small:
	CMPL TURN, END
	JCC  done
	SMALL(NUMBER, X)
	JCC  notSmallInX
	SMALL(X, NUMBER)
	JCS  small
	JMP  notSmall

notSmallInX:
	MOVL X, NUMBER

	// For an empty cell, SMALL gives the turn itself. No age is that large, and
	// it is never small, so the test for an empty cell can wait until here.
notSmall:
	LEAL 1(NUMBER), X
	CMPL X, TURN
	JEQ  emptyCell

	CMPL NUMBER, NFRONT
	JCC  firstPaged
	LEAQ (FRONT)(NUMBER*4), CELL

	// A run's first large number is usually a repeat, and will be stored soon
	// if not. So its cell is fetched while its bit is tested.
firstLarge:
	PREFETCHT0 (CELL)
	TEST_BIT
	JCC        bitClear

repeat:
	MOVL  (CELL), X
	TESTL X, X
	JEQ   done // in the batch
	MOVL  TURN, (CELL)
	MOVL  TURN, NUMBER
	SUBL  X, NUMBER
	TELL(NUMBER)
	INCL  TURN
	CMPL  NUMBER, NSMALL
	JCS   small

	// A run's later large numbers are usually new, so they get their own branch
	// for the processor to predict. The cell is fetched only if it is in
	// direct.front, where finding it takes no further branch.
laterLarge:
	MOVL       NUMBER, Y
	CMPL       NUMBER, NFRONT
	CMOVLCC    BATCH, Y // any cell that is in the cache
	PREFETCHT0 (FRONT)(Y*4)
	TEST_BIT
	JCS        bitSet

bitClear:
	CMPL NUMBER, NEWEST
	JEQ  done // in the batch
	CMPL BATCH, $const_batchSize
	JEQ  done
	MOVL NUMBER, tables32_batch(E)(BATCH*8)
	MOVL TURN, (tables32_batch+4)(E)(BATCH*8)
	INCL BATCH
	MOVL NEWEST, X
	SHRL $5, X
	MOVL (SEEN)(X*4), Y
	BTSL NEWEST, Y
	MOVL Y, (SEEN)(X*4)
	MOVL NUMBER, NEWEST
	JMP  isNew

bitSet:
	CMPL TURN, END
	JCC  done
	LEAQ (FRONT)(NUMBER*4), CELL
	CMPL NUMBER, NFRONT
	JCS  repeat
	CMPL NUMBER, NDIRECT
	JCC  done // in the compact table or the batch
	LOCATE
	JMP  repeat

firstPaged:
	CMPL NUMBER, NDIRECT
	JCC  laterLarge
	LOCATE
	JMP  firstLarge

	// 0 is new, or its age is not small. Take the turn back and leave it to Go.
longGap:
	DECL TURN
	SUBL NUMBER, ZERO
	XORL NUMBER, NUMBER

done:
	MOVL ZERO, (FRONT)
	MOVL TURN, engine32_turn(E)
	MOVL NUMBER, engine32_number(E)
	MOVL NEWEST, tables32_newest(E)
	MOVQ BATCH, tables32_waiting(E)
	RET
