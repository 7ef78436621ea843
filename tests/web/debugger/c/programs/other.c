static long shared_11 = 11;
static int count = 2;
extern unsigned char from_assembly;

#pragma bss-name (push, "ZEROPAGE")
unsigned quick;
#pragma bss-name (pop)

static int add(int only_8)
{
    return only_8 + count + from_assembly;
}

int other(int by_8)
{
    quick = 513;
    return add(by_8) + shared_11;
}
