; BASIC's variables. Programs PEEK and POKE those marked fixed_at, so they lie where the official ROM
; has them. The pointers divide the RAM from $0801 up like this:
;
;   program_start    variables_start   arrays_start   arrays_end   strings_start   strings_end
;   | lines ...      | variables ...   | arrays ...   | free       | ... strings   |

.include "basic/basic.inc"

.segment "BASIC_LOCALS": zeropage

locals:             .res 8              ; a statement's own: no expression or shared routine touches it

.segment "BASIC_ZP": zeropage

value_type:         .res 1              ; of the value last evaluated, which is in fac or `descriptor`
temporary_end:      .res 1              ; the address of the first free descriptor in `temporaries`
        fixed_at $D6
temporaries:        .res TEMPORARY_COUNT * .sizeof(Descriptor)
        fixed_at $DF
program_start:      .res 2
descriptor:         .res 2              ; the address of a string value's descriptor
string:             .res 2              ; the body of the string last taken or made
variable:           .res 2              ; the address of the value of the variable last found
        fixed_at $E7
chrget:             .res 7              ; code that machine-code programs call to read their arguments
        fixed_at $EE
text:               .res 2              ; the character that BASIC is looking at
                    .res 3              ; the rest of chrget
string_length:      .res 1
variable_name:      .res 2
cursor:             .res 2              ; these three are scratch, and any call may clobber them
limit:              .res 2
temp:               .res 4

.segment "BASIC_BSS"

variable_type:      .res 1              ; of the variable last found
target:             .res 2              ; where `assign` stores
target_type:        .res 1
channel:            .res 1              ; the file that stands in for the keyboard and screen, or 0

.segment "BASIC_POINTERS"

        fixed_at $03E1
variables_start:    .res 2
arrays_start:       .res 2
arrays_end:         .res 2
strings_start:      .res 2
strings_end:        .res 2
current_line:       .res 2              ; its number
break_line:         .res 2              ; where CONT goes on; it cannot while break_text+1 is 0
break_text:         .res 2
data_line:          .res 2              ; where READ has got to
data_text:          .res 2
        fixed_at $03F5

.export text_before_sys, start_before_sys

text_before_sys:    .res 2              ; `text` just after the last SYS token
start_before_sys:   .res 2              ; and program_start then
