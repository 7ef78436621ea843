; A benchmark of doing nothing: a still picture and silence. The CPU sleeps, and wakes only for the
; KERNAL's interrupt in each frame.

.include "basic-stub.inc"

.proc main
        wai
        bra main
.endproc
