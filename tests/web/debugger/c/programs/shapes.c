/* One variable of each shape that a value can have. */
#include <stdint.h>
#include <string.h>

#define LIMIT 12

enum suit { CLUBS, HEARTS = 5, SPADES };
struct flags { unsigned alive : 1; unsigned level : 4; unsigned rest : 11; };
struct node { int value; struct node *next; };

char name[8] = "Ab_1\n";
const char *greeting = "Hello";
char letter = 'q';
uint8_t grid[2][3] = { {1, 2, 3}, {4, 5, 6} };
unsigned long mask = 0xF0000001UL;
enum suit trumps = HEARTS;
struct flags flags = { 1, 9, 3 };
struct node last = { -2, 0 };
struct node first = { 7, &last };
int many[300];
int frame = 9;

int sum(int n)
{
    int below;
    if (n == 0) return 0; /* BOTTOM */
    below = sum(n - 1);
    return below + n;
}

int main(void)
{
    unsigned char i;
    struct node *p = &first;
    for (i = 0; i < LIMIT; ++i) {
        many[i] = i * 100; /* LOOP */
    }
    memset(many, 1, i);
    p->value = sum(3);
    return 0; /* END */
}
