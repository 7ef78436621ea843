#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum suit { CLUBS, HEARTS = 5, SPADES };
struct pair { signed char x; unsigned char y; };
struct ball { int x; unsigned kind : 3; unsigned lives : 4; char name[4]; };

int twice(int n);
int seeded = 40;
int counter;
unsigned char table[3] = { 1, 2, 4 };
struct ball ball = { 7 };
long result;

int square(int n) { return n * n; }
int bump(void) { return seeded + ++counter; }
void set(int n) { counter = n; }
signed char negate(signed char n) { return -n; }
char next(char c) { return c + 1; }
unsigned long scale(unsigned char by, int add, unsigned long n) { return n * by + add; }
long __cdecl__ stacked(char a, long b, int c) { return b - a - c; }
int old(a, b) char a; long b; { return a + (int)(b >> 16); }
int quick(register int a, register char b) { return a - b; }
enum suit after(enum suit suit) { return suit + 1; }
struct pair swap(struct pair p) { signed char x = p.x; p.x = p.y; p.y = x; return p; }
int lopsided(struct ball b) { return b.x; }
void hit(struct ball *b) { b->x--; b->lives = b->lives - 1; }
void negate_all(int *list, char n) { while (n--) list[n] = -list[n]; }
int apply(int (*f)(int), int n) { return f(n); }
static const char *tail(const char *text) { return text + 1; }

unsigned sum(const unsigned char *bytes, char n)
{
    unsigned total = 0;
    while (n--) total += bytes[n];
    return total;
}

long total(char count, ...)
{
    va_list list;
    long all;
    va_start(list, count);
    all = va_arg(list, long);
    while (--count) all += va_arg(list, int);
    return all;
}

long churn(long n)
{
    long deep = n * 3;
    return deep * 1001 / 7 + sum(table, 3);
}

int main(void)
{
    char text[8];
    result = 5 + churn(100000) * 2;
    sprintf(text, "%d", twice(strlen(tail("abc"))));
    printf("Got %s\n", text);
    free(malloc(labs(-1)));
    srand(atoi(text));
    return 0;
}
