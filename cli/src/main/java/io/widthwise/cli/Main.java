package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code widthwise} command. */
@Command(
    name = "widthwise",
    description = "Fixed-width files and reshaping, in Hive, in Pig and on the command line.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  /** As for grep and diff, 1 is left for a command's own finding. */
  private static final int FAILED = 2;

  private Main() {}

  public static void main(String[] arguments) {
    // Unlike System.out, this stream reports a full disk or a closed pipe.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    System.exit(run(arguments, out, new PrintWriter(System.err, true, UTF_8)));
  }

  /** Runs one command, with results on {@code out} and all else on {@code err}. */
  public static int run(String[] arguments, OutputStream out, PrintWriter err) {
    return new CommandLine(new Main())
        .addSubcommand(new DemoCommand(out, err))
        .addSubcommand(new RunCommand(out, err))
        .addSubcommand(passingAllArguments(new BeelineCommand()))
        .addSubcommand(passingAllArguments(new PigCommand()))
        .addSubcommand(new DdlCommand(out, err))
        .addSubcommand(new ReadCommand(out, err))
        .addSubcommand(new CheckCommand(out, err))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Charset.class, Main::charset)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(err)
        .setParameterExceptionHandler((mistake, given) -> explain(mistake, err))
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              Failures.describe(failure).ifPresent(text -> err.println("widthwise: " + text));
              return FAILED;
            })
        .execute(arguments);
  }

  private static CommandLine passingAllArguments(Object command) {
    return new CommandLine(command)
        .setUnmatchedOptionsArePositionalParams(true)
        .setStopAtPositional(true)
        .setPosixClusteredShortOptionsAllowed(false);
  }

  private static int explain(ParameterException mistake, PrintWriter err) {
    CommandLine command = mistake.getCommandLine();
    err.println("widthwise: " + mistake.getMessage());
    if (command.getParent() != null) {
      err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
    } else if (!UnmatchedArgumentException.printSuggestions(mistake, err)) {
      command.usage(err);
    }
    err.flush();
    return FAILED;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new TypeConversionException(
          "no charset is named '" + name + "'. Try UTF-8, GBK, windows-1252, UTF-16 or IBM037.");
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"widthwise " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
