; The start of a PRG that RUN starts. Its code follows at 2061.

.segment "LOAD_ADDRESS"
        .addr basic_stub

.code

basic_stub:                             ; 10 SYS2061
        .addr basic_end, 10
        .byte $9E, "2061", 0
basic_end:
        .addr 0
