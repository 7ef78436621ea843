/* A table of high scores. It asks for a name and a score, shows the best three, and saves them. */

#include <cbm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLACES 3
#define NAME_LENGTH 8
#define LINE_LENGTH 80

#define FILE_NUMBER 2
#define DRIVE 8
#define CHANNEL 2

struct entry {
    char name[NAME_LENGTH + 1];
    long points;
};

struct entry table[PLACES];

/* Returns the place that the score took, from 1, or 0 if it was too low. */
unsigned char add_score(const char *name, long points)
{
    unsigned char place = 0;

    while (table[place].points >= points) {
        if (++place == PLACES) return 0;
    }
    memmove(&table[place + 1], &table[place], (PLACES - 1 - place) * sizeof table[0]);
    strncpy(table[place].name, name, NAME_LENGTH);
    table[place].points = points;
    return place + 1;
}

/* Writes 1234567 as 1,234,567. The text lasts until the next call. */
static const char *with_commas(long points)
{
    static char text[sizeof "2,147,483,647"];
    char *start = text + sizeof text - 1;
    unsigned char digits = 0;

    do {
        if (digits > 0 && digits % 3 == 0) *--start = ',';
        *--start = '0' + points % 10;
        ++digits;
        points /= 10;
    } while (points > 0);
    return start;
}

static void show(void)
{
    unsigned char place;

    for (place = 0; place < PLACES && table[place].points > 0; ++place) {
        printf("%d. %-8s %13s\n", place + 1, table[place].name, with_commas(table[place].points));
    }
}

/* The answer lasts until the next call. */
static const char *ask(const char *question)
{
    static char line[LINE_LENGTH + 2];

    printf("%s\n", question);
    fgets(line, sizeof line, stdin);
    line[strcspn(line, "\n")] = '\0';
    return line;
}

/* The table stays empty if there is no file yet. */
static void load(void)
{
    struct entry saved[PLACES];

    cbm_open(FILE_NUMBER, DRIVE, CHANNEL, "scores.dat,s,r");
    if (cbm_read(FILE_NUMBER, saved, sizeof saved) == sizeof saved) {
        memcpy(table, saved, sizeof table);
    }
    cbm_close(FILE_NUMBER);
}

static void save(void)
{
    cbm_open(FILE_NUMBER, DRIVE, CHANNEL, "@:scores.dat,s,w");
    cbm_write(FILE_NUMBER, table, sizeof table);
    cbm_close(FILE_NUMBER);
}

int main(void)
{
    static char name[NAME_LENGTH + 1];

    load();
    strncpy(name, ask("Name?"), NAME_LENGTH);
    if (add_score(name, atol(ask("Points?")))) {
        save();
    } else {
        puts("That is not enough.");
    }
    show();
    return EXIT_SUCCESS;
}
