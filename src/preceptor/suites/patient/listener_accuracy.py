def caution() -> str:
    return ""
