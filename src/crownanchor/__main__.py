import gc


def run() -> None:
    # What is imported lasts until exit, so the collector need never look through it.
    gc.disable()
    from crownanchor.cli.main import main

    gc.freeze()
    gc.enable()
    main()


if __name__ == "__main__":
    run()
