"""Names that MicroPython's firmware already holds in flash, so that using one costs no heap.

They are attributes of the standard modules and types of the Pico's firmware, 1.19.1 and 1.28 alike.
A firmware that lacks one only spends a few bytes on it. None is looked up behind a program's back.
"""

SPARE_NAMES = """
ADC ARRAY ArithmeticError AttributeError BFINT16 BFINT32 BFINT8 BFUINT16 BFUINT32 BFUINT8 BF_LEN
BF_POS BIG_ENDIAN BytesIO CTS EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED
ECONNRESET EEXIST EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN
EOFError EOPNOTSUPP EPERM ETIMEDOUT FLOAT32 FLOAT64 FrameBuffer1 GS2_HMSB GS4_HMSB GS8 INT INT16
INT32 INT64 INT8 INV_RX INV_TX IRQ_FALLING IRQ_RISING ImportError IndentationError IndexError
KeyError KeyboardInterrupt LITTLE_ENDIAN LONG LONGLONG LSB LookupError MONO_HLSB MONO_HMSB MSB MVLSB
NATIVE NameError NotImplementedError ONE_SHOT OPEN_DRAIN OrderedDict OverflowError PERIODIC POLLERR
POLLHUP POLLIN POLLOUT PTR PULL_DOWN RTS RuntimeError SHORT Signal SoftSPI StringIO SyntaxError
SystemExit Timer UART UINT UINT16 UINT32 UINT64 UINT8 ULONG ULONGLONG USHORT UnicodeError VOID
ViperTypeError WDT ZeroDivisionError a2b_base64 acos addressof alloc_emergency_exception_buf argv
asin atan atan2 b2a_base64 bin bitstream blit bootloader bytearray_at byteorder bytes_at callable
ceil center classmethod complex copysign cos crc32 deepsleep degrees deinit delattr deque difference
difference_update dir disable disable_irq discard dump dumps duty_ns e enable enable_irq errorcode
eval exec exp fabs factorial filter float floor fmod frexp fromkeys frozenset getcwd getrandbits
globals gmtime hash heap_lock heap_unlock heapify heappop heappush hex hexlify hline id idle
ilistdir implementation inf input intersection intersection_update irq isclose isdisjoint isenabled
isfinite isinf islower isnan isspace issubclass issubset issuperset isupper iter kbd_intr ldexp
lightsleep locals localtime log match maxsize mem16 mem32 mem8 mem_alloc mem_info mkdir mktime modf
namedtuple nan oct opt_level partition pi popitem pow print_exception ps1 ps2 qstr_info radians
randint randrange readfrom readfrom_into readfrom_mem readfrom_mem_into rect repr reset_cause
reverse reversed rindex rmdir rpartition rsplit scan schedule select sendbreak setattr setdefault
sin sizeof sleep_us soft_reset sort splitlines sqrt stack_use staticmethod statvfs stderr stdin
stdout sub symmetric_difference symmetric_difference_update tan tau threshold ticks_add ticks_cpu
ticks_us time_ns time_pulse_us to_bytes trunc uname unhexlify union unique_id unlink version_info
vline write_readinto
""".split()  # noqa: SIM905
