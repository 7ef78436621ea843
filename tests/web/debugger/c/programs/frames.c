/* A variable whose name ends in a number holds that number for as long as it is set up. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pair { int first; char second; };

int sink;
static int shared_11 = 11;
char text[24];
int numbers[3] = { 3, 1, 2 };

int __fastcall__ twice(int n);
int other(int by_8);

static int add(int left_300, char right_4)
{
    return left_300 + right_4;
}

int __cdecl__ stacked(char one_1, long wide_100000, int last_7)
{
    int sum_8 = one_1 + last_7;
    return sum_8 + (int)wide_100000;
}

long widen(char low_2, long big_70000)
{
    return big_70000 + low_2;
}

int total(int count_2, char *name, ...)
{
    va_list rest;
    int seen_5 = 5;
    va_start(rest, name);
    sink = va_arg(rest, int) + count_2;
    va_end(rest);
    return seen_5 + *name;
}

/* Each initialiser uses the slots of the variables that follow it. */
int setup(int base_10)
{
    static int first_21 = 21, zero_0;
    static const char fixed_65[2] = { 65, 0 };
    int sum_314 = base_10 + add(300, 4), more_628 = sum_314 + (base_10 + add(300, 4));
    char copied_9[3] = { 9, 0, 0 };
    struct pair both_77 = { 77, 0 };
    long scaled_3140 = (long)sum_314 * base_10;
    return first_21 + zero_0 + fixed_65[0] + more_628 + copied_9[0] + both_77.first + (int)scaled_3140;
}

int blocks(int outer_3)
{
    int turn;
    { int brief_12 = outer_3 * 4; sink += brief_12 + add(300, 4); }
    for (turn = 0; turn < outer_3 - 1 + (sink & 0); ++turn) {
        int inner_6 = outer_3 + outer_3;
        static char kept_40 = 40;
        if (turn == 0) {
            long deep_600 = inner_6 * 100L;
            char small_7 = inner_6 + 1;
            sink += deep_600 + small_7;
            continue;
        } else {
            int else_306 = add(300, 4) + 2;
            sink += else_306 + kept_40;
            if (sink) goto done;
        }
    }
    return 0;
done:
    { int brief_15 = outer_3 * 5; sink += brief_15 + add(300, 4); }
    return 1;
}

int leaf(register char tiny_3)
{
    register int own_50 = 50;
    sink += own_50;
    return own_50 + tiny_3;
}

int registers(register int held_1000, int plain_2)
{
    register int next_1002 = held_1000 + plain_2;
    register char byte_33 = 33;
    sink += leaf(3);
    sink += add(300, 4);
    sprintf(text, "%d", 4);
    return held_1000 + next_1002 + byte_33;
}

int recurse(int level)
{
    int mark_99 = 99;
    return level == 0 ? mark_99 : 1 + recurse(level - 1) + mark_99;
}

/* cc65 2.19 loses the stack if it optimises a frame of over 255 bytes. */
#pragma optimize (push, off)
int roomy(int given_5)
{
    char room[300];
    int after_6 = 6;
    return after_6 + add(300, 4);
}
#pragma optimize (pop)

int compare(const void *one, const void *two)
{
    int spare_13 = 13;
    return *(int *)one - *(int *)two + spare_13 - 13;
}

int (*adder)(int, char) = add;
int __cdecl__ (*stacker)(char, long, int) = stacked;

int pointers(int through_17)
{
    int got_304 = adder(300, 4);
    sink += adder(300, 4);
    sink += stacker(1, 100000, 7) + got_304;
    return through_17;
}

void finish(void) {}

int main(void)
{
    int top_42 = 42;
    sink = stacked(1, 100000, 7) + widen(2, 70000) + total(2, "n", 5, 6);
    sink += setup(10) + blocks(3) + registers(1000, 2) + recurse(2) + roomy(5);
    sink += pointers(17) + twice(4) + other(8) + shared_11;
    qsort(numbers, 3, sizeof numbers[0], compare);
    printf("%d", top_42);
    finish();
    return 0;
}
