// Runs every public method of the classes named *Tests: Tests CHECKOUT
// A plain program, so that the tests need no package.
using System.Reflection;

Directory.SetCurrentDirectory(args[0]);
var tests = Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .ToList();
var failed = 0;
foreach (var test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException failure)
    {
        failed++;
        Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
    }
}
Console.WriteLine($"{tests.Count - failed} of {tests.Count} C# tests passed");
return failed == 0 && tests.Count > 0 ? 0 : 1;
