"""Ways to reach a model. Every call goes through `model.Model.ask`."""
